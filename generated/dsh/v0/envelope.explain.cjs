// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var q=Object.defineProperty;var R=Object.getOwnPropertyDescriptor;var O=Object.getOwnPropertyNames;var A=Object.prototype.hasOwnProperty;var E=(t,l)=>{for(var c in l)q(t,c,{get:l[c],enumerable:!0})},_=(t,l,c,u)=>{if(l&&typeof l=="object"||typeof l=="function")for(let d of O(l))!A.call(t,d)&&d!==c&&q(t,d,{get:()=>l[d],enumerable:!(u=R(l,
d))||u.enumerable});return t};var x=t=>_(q({},"__esModule",{value:!0}),t);var C={};E(C,{unions:()=>L,validate:()=>J,wordings:()=>z});module.exports=x(C);var S=t=>j(t)?`.${t}`:`[${JSON.stringify(t)}]`,j=t=>N(t)===!1&&/^[a-zA-Z_$][a-zA-Z_$0-9]*$/g.test(t),N=t=>w.has(t),w=new Set(["break","case","catch","class","const","continue","debugger","default","de\
lete","do","else","enum","export","extends","false","finally","for","function","if","import","in","instanceof","new","null","return","super","switch","this","throw","true","try","typeof","var","void",
"while","with"]);var b=t=>{let l=c=>{if(t.length===0)return!0;let u=t[t.length-1].path;return c.length>u.length||u.substring(0,c.length)!==c};return(c,u)=>(c&&l(u.path)&&(u.value===void 0&&(u.description??=["The value\
 at this path is `undefined`.","",`Please fill the \`${u.expected}\` typed value next time.`].join(`
`)),t.push(u)),!1)};var h=t=>Object.assign(t,{"~standard":{version:1,vendor:"typia",validate:l=>{let c=t(l);return c.success?{value:c.data}:{issues:c.errors.map(u=>({message:`expected ${u.expected}, got ${u.value}`,path:k(
u.path)}))}}}}),m;(function(t){t[t.Start=0]="Start",t[t.Property=1]="Property",t[t.StringKey=2]="StringKey",t[t.NumberKey=3]="NumberKey"})(m||(m={}));var k=t=>{if(!t.startsWith("$input"))throw new Error(
`Invalid path: ${JSON.stringify(t)}`);let l=[],c="",u=m.Start,d=5;for(;d<t.length-1;){d++;let r=t[d];if(u===m.Property?r==="."||r==="["?(l.push({key:c}),u=m.Start):d===t.length-1?(c+=r,l.push({key:c}),
d++,u=m.Start):c+=r:u===m.StringKey?r==='"'?(l.push({key:JSON.parse(c+r)}),d+=2,u=m.Start):r==="\\"?(c+=t[d],d++,c+=t[d]):c+=r:u===m.NumberKey&&(r==="]"?(l.push({key:Number.parseInt(c)}),d++,u=m.Start):
c+=r),u===m.Start&&d<t.length-1){let y=t[d];if(c="",y==="[")t[d+1]==='"'?(u=m.StringKey,d++,c='"'):u=m.NumberKey;else if(y===".")u=m.Property;else throw new Error("Unreachable: pointer points invalid \
character")}}if(u!==m.Start)throw new Error(`Failed to parse path: ${JSON.stringify(t)}`);return l};var U=t=>{let l=0;for(let c of t)l++;return l};var i=(t,l)=>t.length>=2*l||U(t)>=l;var D=(t,l)=>{for(let c in t)if(!l.has(c))return!1;return!0},T=new Set(["type","seq","time","data","ignorable","surfaceOp","sourceEventSeqs"]),J=(()=>{let t=(e,o=!0)=>typeof e.type=="string"&&i(e.type,
1)&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&e.data!==
void 0&&(e.data===null||typeof e.data=="string"||typeof e.data=="number"||typeof e.data=="boolean"||Array.isArray(e.data)||typeof e.data=="object"&&e.data!==null&&Array.isArray(e.data)===!1&&l(e.data,
o))&&(e.ignorable===void 0||e.ignorable===!0)&&e.surfaceOp!==null&&(e.surfaceOp===void 0||e.surfaceOp==="append"||typeof e.surfaceOp=="object"&&e.surfaceOp!==null&&c(e.surfaceOp,o))&&(e.sourceEventSeqs===
void 0||Array.isArray(e.sourceEventSeqs)&&e.sourceEventSeqs.every((a,n)=>a!=null&&(typeof a=="number"&&Number.isInteger(a)&&a>=0&&a<=9007199254740991||Array.isArray(a)&&a.length>=2&&a.length<=2&&a.every(
(v,g)=>typeof v=="number"&&Number.isInteger(v)&&v>=0&&v<=9007199254740991))))&&D(e,T),l=(e,o=!0)=>!0,c=(e,o=!0)=>typeof e.op=="string"&&!1,u=(e,o,a=!0)=>[typeof e.type=="string"&&(i(e.type,1)||s(a,{path:o+
".type",expected:"string & Rule0",value:e.type}))||s(a,{path:o+".type",expected:"(string & Rule0)",value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||s(
a,{path:o+".seq",expected:"number & Rule1",value:e.seq}))||s(a,{path:o+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.
time<=9007199254740991||s(a,{path:o+".time",expected:"number & Rule2",value:e.time}))||s(a,{path:o+".time",expected:"(number & Rule2)",value:e.time}),(e.data!==void 0||s(a,{path:o+".data",expected:"(A\
rray<unknown> | __type | boolean | null | number | string)",value:e.data}))&&(e.data===null||typeof e.data=="string"||typeof e.data=="number"||typeof e.data=="boolean"||Array.isArray(e.data)||typeof e.
data=="object"&&e.data!==null&&Array.isArray(e.data)===!1&&d(e.data,o+".data",a)||s(a,{path:o+".data",expected:"(Array<unknown> | __type | boolean | null | number | string)",value:e.data})||s(a,{path:o+
".data",expected:"(Array<unknown> | __type | boolean | null | number | string)",value:e.data})),e.ignorable===void 0||e.ignorable===!0||s(a,{path:o+".ignorable",expected:"(true | undefined)",value:e.ignorable}),
(e.surfaceOp!==null||s(a,{path:o+".surfaceOp",expected:'("append" | __type.o1 | undefined)',value:e.surfaceOp}))&&(e.surfaceOp===void 0||e.surfaceOp==="append"||(typeof e.surfaceOp=="object"&&e.surfaceOp!==
null||s(a,{path:o+".surfaceOp",expected:'("append" | __type.o1 | undefined)',value:e.surfaceOp}))&&r(e.surfaceOp,o+".surfaceOp",a)||s(a,{path:o+".surfaceOp",expected:'("append" | __type.o1 | undefined\
)',value:e.surfaceOp})),e.sourceEventSeqs===void 0||(Array.isArray(e.sourceEventSeqs)||s(a,{path:o+".sourceEventSeqs",expected:"(Array<DshV0LateCitedSeqs> | undefined)",value:e.sourceEventSeqs}))&&e.sourceEventSeqs.
map((n,v)=>(n!==null||s(a,{path:o+".sourceEventSeqs["+v+"]",expected:"((Array<number & Rule1> & Rule4) | (number & Rule1))",value:n}))&&(n!==void 0||s(a,{path:o+".sourceEventSeqs["+v+"]",expected:"((A\
rray<number & Rule1> & Rule4) | (number & Rule1))",value:n}))&&(typeof n=="number"&&(Number.isInteger(n)&&n>=0&&n<=9007199254740991||s(a,{path:o+".sourceEventSeqs["+v+"]",expected:"number & Rule1",value:n}))||
(Array.isArray(n)||s(a,{path:o+".sourceEventSeqs["+v+"]",expected:"((Array<number & Rule1> & Rule4) | (number & Rule1))",value:n}))&&(n.length>=2&&n.length<=2||s(a,{path:o+".sourceEventSeqs["+v+"]",expected:"\
Array<> & Rule4",value:n}))&&n.map((g,p)=>typeof g=="number"&&(Number.isInteger(g)&&g>=0&&g<=9007199254740991||s(a,{path:o+".sourceEventSeqs["+v+"]["+p+"]",expected:"number & Rule1",value:g}))||s(a,{path:o+
".sourceEventSeqs["+v+"]["+p+"]",expected:"(number & Rule1)",value:g})).every(g=>g)||s(a,{path:o+".sourceEventSeqs["+v+"]",expected:"((Array<number & Rule1> & Rule4) | (number & Rule1))",value:n}))).every(
n=>n)||s(a,{path:o+".sourceEventSeqs",expected:"(Array<DshV0LateCitedSeqs> | undefined)",value:e.sourceEventSeqs}),Object.keys(e).length===4||a===!1||Object.keys(e).map(n=>{if(["type","seq","time","da\
ta","ignorable","surfaceOp","sourceEventSeqs"].some(g=>n===g))return!0;let v=e[n];return v===void 0?!0:s(a,{path:o+S(n),expected:"undefined",value:v,description:[`The property \`${n}\` is not defined i\
n the object type.`,"","Please remove the property next time."].join(`
`)})}).every(n=>n)].every(n=>n),d=(e,o,a=!0)=>[a===!1||Object.keys(e).map(n=>(e[n]===void 0,!0)).every(n=>n)].every(n=>n),r=(e,o,a=!0)=>[typeof e.op=="string"&&s(a,{path:o+".op",expected:"string & Rul\
e3",value:e.op})||s(a,{path:o+".op",expected:"(string & Rule3)",value:e.op}),a===!1||Object.keys(e).map(n=>(["op"].some(g=>n===g)||e[n]===void 0,!0)).every(n=>n)].every(n=>n),y=(e,o=!0)=>typeof e=="ob\
ject"&&e!==null&&t(e,!0),f,s;return h(e=>{if(y(e)===!1){f=[],s=b(f),((a,n,v=!0)=>(typeof a=="object"&&a!==null||s(!0,{path:n+"",expected:"DshEnvelope",value:a}))&&u(a,n+"",!0)||s(!0,{path:n+"",expected:"\
DshEnvelope",value:a}))(e,"$input",!0);let o=f.length===0;return o?{success:o,data:e}:{success:o,errors:f,data:e}}return{success:!0,data:e}})})(),L={Union0:{key:"op",tags:["replace"],exclusive:!0,arms:[
(()=>{let t=(r,y=!0)=>r.op==="replace"&&typeof r.start=="number"&&Number.isInteger(r.start)&&r.start>=0&&r.start<=9007199254740991&&typeof r.end=="number"&&Number.isInteger(r.end)&&r.end>=0&&r.end<=9007199254740991&&
Object.keys(r).length===3,l=(r,y,f=!0)=>[r.op==="replace"||d(f,{path:y+".op",expected:'"replace"',value:r.op}),typeof r.start=="number"&&(Number.isInteger(r.start)&&r.start>=0&&r.start<=9007199254740991||
d(f,{path:y+".start",expected:"number & Rule1",value:r.start}))||d(f,{path:y+".start",expected:"(number & Rule1)",value:r.start}),typeof r.end=="number"&&(Number.isInteger(r.end)&&r.end>=0&&r.end<=9007199254740991||
d(f,{path:y+".end",expected:"number & Rule1",value:r.end}))||d(f,{path:y+".end",expected:"(number & Rule1)",value:r.end}),Object.keys(r).length===3||f===!1||Object.keys(r).map(s=>{if(["op","start","en\
d"].some(o=>s===o))return!0;let e=r[s];return e===void 0?!0:d(f,{path:y+S(s),expected:"undefined",value:e,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the \
property next time."].join(`
`)})}).every(s=>s)].every(s=>s),c=(r,y=!0)=>typeof r=="object"&&r!==null&&t(r,!0),u,d;return h(r=>{if(c(r)===!1){u=[],d=b(u),((f,s,e=!0)=>(typeof f=="object"&&f!==null||d(!0,{path:s+"",expected:"Union\
0Part0",value:f}))&&l(f,s+"",!0)||d(!0,{path:s+"",expected:"Union0Part0",value:f}))(r,"$input",!0);let y=u.length===0;return y?{success:y,data:r}:{success:y,errors:u,data:r}}return{success:!0,data:r}})})(),
(()=>{let t=(r,y=!0)=>r.op==="replace"&&typeof r.startSeq=="number"&&Number.isInteger(r.startSeq)&&r.startSeq>=0&&r.startSeq<=9007199254740991&&typeof r.endSeq=="number"&&Number.isInteger(r.endSeq)&&r.
endSeq>=0&&r.endSeq<=9007199254740991&&Object.keys(r).length===3,l=(r,y,f=!0)=>[r.op==="replace"||d(f,{path:y+".op",expected:'"replace"',value:r.op}),typeof r.startSeq=="number"&&(Number.isInteger(r.startSeq)&&
r.startSeq>=0&&r.startSeq<=9007199254740991||d(f,{path:y+".startSeq",expected:"number & Rule1",value:r.startSeq}))||d(f,{path:y+".startSeq",expected:"(number & Rule1)",value:r.startSeq}),typeof r.endSeq==
"number"&&(Number.isInteger(r.endSeq)&&r.endSeq>=0&&r.endSeq<=9007199254740991||d(f,{path:y+".endSeq",expected:"number & Rule1",value:r.endSeq}))||d(f,{path:y+".endSeq",expected:"(number & Rule1)",value:r.
endSeq}),Object.keys(r).length===3||f===!1||Object.keys(r).map(s=>{if(["op","startSeq","endSeq"].some(o=>s===o))return!0;let e=r[s];return e===void 0?!0:d(f,{path:y+S(s),expected:"undefined",value:e,description:[
`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),c=(r,y=!0)=>typeof r=="object"&&r!==null&&t(r,!0),u,d;return h(r=>{if(c(r)===!1){u=[],d=b(u),((f,s,e=!0)=>(typeof f=="object"&&f!==null||d(!0,{path:s+"",expected:"Union\
0Part1",value:f}))&&l(f,s+"",!0)||d(!0,{path:s+"",expected:"Union0Part1",value:f}))(r,"$input",!0);let y=u.length===0;return y?{success:y,data:r}:{success:y,errors:u,data:r}}return{success:!0,data:r}})})()]}},
z={Rule0:"a string (not empty)",Rule1:"an integer (at least 0, at most 9007199254740991)",Rule2:"an integer (at least -9007199254740991, at most 9007199254740991)",Rule3:"Union0",Rule4:"an array (2 it\
ems or more, 2 items or fewer)"};
