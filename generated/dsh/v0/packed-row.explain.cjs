// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var h=Object.defineProperty;var b=Object.getOwnPropertyDescriptor;var i=Object.getOwnPropertyNames;var R=Object.prototype.hasOwnProperty;var S=(d,u)=>{for(var c in u)h(d,c,{get:u[c],enumerable:!0})},A=(d,u,c,o)=>{if(u&&typeof u=="object"||typeof u=="function")for(let l of i(u))!R.call(d,l)&&l!==c&&h(d,l,{get:()=>u[l],enumerable:!(o=b(u,
l))||o.enumerable});return d};var N=d=>A(h({},"__esModule",{value:!0}),d);var P={};S(P,{unions:()=>K,validate:()=>p,wordings:()=>U});module.exports=N(P);var g=d=>j(d)?`.${d}`:`[${JSON.stringify(d)}]`,j=d=>q(d)===!1&&/^[a-zA-Z_$][a-zA-Z_$0-9]*$/g.test(d),q=d=>I.has(d),I=new Set(["break","case","catch","class","const","continue","debugger","default","de\
lete","do","else","enum","export","extends","false","finally","for","function","if","import","in","instanceof","new","null","return","super","switch","this","throw","true","try","typeof","var","void",
"while","with"]);var v=d=>{let u=c=>{if(d.length===0)return!0;let o=d[d.length-1].path;return c.length>o.length||o.substring(0,c.length)!==c};return(c,o)=>(c&&u(o.path)&&(o.value===void 0&&(o.description??=["The value\
 at this path is `undefined`.","",`Please fill the \`${o.expected}\` typed value next time.`].join(`
`)),d.push(o)),!1)};var x=d=>Object.assign(d,{"~standard":{version:1,vendor:"typia",validate:u=>{let c=d(u);return c.success?{value:c.data}:{issues:c.errors.map(o=>({message:`expected ${o.expected}, got ${o.value}`,path:_(
o.path)}))}}}}),m;(function(d){d[d.Start=0]="Start",d[d.Property=1]="Property",d[d.StringKey=2]="StringKey",d[d.NumberKey=3]="NumberKey"})(m||(m={}));var _=d=>{if(!d.startsWith("$input"))throw new Error(
`Invalid path: ${JSON.stringify(d)}`);let u=[],c="",o=m.Start,l=5;for(;l<d.length-1;){l++;let n=d[l];if(o===m.Property?n==="."||n==="["?(u.push({key:c}),o=m.Start):l===d.length-1?(c+=n,u.push({key:c}),
l++,o=m.Start):c+=n:o===m.StringKey?n==='"'?(u.push({key:JSON.parse(c+n)}),l+=2,o=m.Start):n==="\\"?(c+=d[l],l++,c+=d[l]):c+=n:o===m.NumberKey&&(n==="]"?(u.push({key:Number.parseInt(c)}),l++,o=m.Start):
c+=n),o===m.Start&&l<d.length-1){let a=d[l];if(c="",a==="[")d[l+1]==='"'?(o=m.StringKey,l++,c='"'):o=m.NumberKey;else if(a===".")o=m.Property;else throw new Error("Unreachable: pointer points invalid \
character")}}if(o!==m.Start)throw new Error(`Failed to parse path: ${JSON.stringify(d)}`);return u};var O=(d,u)=>{for(let c in d)if(!u.has(c))return!1;return!0},E=new Set(["turn","step","index","id","name","dt","args"]),p=(()=>{let d=(n,a=!0)=>typeof n.type=="string"&&!1,u=(n,a,e=!0)=>[typeof n.type==
"string"&&l(e,{path:a+".type",expected:"string & Rule0",value:n.type})||l(e,{path:a+".type",expected:"(string & Rule0)",value:n.type}),e===!1||Object.keys(n).map(t=>(["type"].some(s=>t===s)||n[t]===void 0,
!0)).every(t=>t)].every(t=>t),c=(n,a=!0)=>typeof n=="object"&&n!==null&&d(n,!0),o,l;return x(n=>{if(c(n)===!1){o=[],l=v(o),((e,t,r=!0)=>(typeof e=="object"&&e!==null||l(!0,{path:t+"",expected:"DshV0Pa\
ckedRow",value:e}))&&u(e,t+"",!0)||l(!0,{path:t+"",expected:"DshV0PackedRow",value:e}))(n,"$input",!0);let a=o.length===0;return a?{success:a,data:n}:{success:a,errors:o,data:n}}return{success:!0,data:n}})})(),
K={Union0:{key:"type",tags:["text-chunks","reasoning-chunks","tool-call-chunks"],exclusive:!0,arms:[(()=>{let d=(e,t=!0)=>(e.type==="text-chunks"||e.type==="reasoning-chunks")&&typeof e.seq0=="number"&&
Number.isInteger(e.seq0)&&e.seq0>=0&&e.seq0<=9007199254740991&&typeof e.time0=="number"&&Number.isInteger(e.time0)&&e.time0>=-9007199254740991&&e.time0<=9007199254740991&&typeof e.data=="object"&&e.data!==
null&&u(e.data,t)&&Object.keys(e).length===4,u=(e,t=!0)=>typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991&&typeof e.step=="number"&&Number.isInteger(e.step)&&e.step>=
1&&e.step<=9007199254740991&&typeof e.index=="number"&&Number.isInteger(e.index)&&e.index>=0&&e.index<=9007199254740991&&Array.isArray(e.dt)&&e.dt.every((r,s)=>typeof r=="number"&&Number.isInteger(r)&&
r>=-9007199254740991&&r<=9007199254740991)&&Array.isArray(e.texts)&&e.texts.length>=1&&e.texts.every((r,s)=>typeof r=="string")&&Object.keys(e).length===5,c=(e,t,r=!0)=>[e.type==="text-chunks"||e.type===
"reasoning-chunks"||a(r,{path:t+".type",expected:'("reasoning-chunks" | "text-chunks")',value:e.type}),typeof e.seq0=="number"&&(Number.isInteger(e.seq0)&&e.seq0>=0&&e.seq0<=9007199254740991||a(r,{path:t+
".seq0",expected:"number & Rule1",value:e.seq0}))||a(r,{path:t+".seq0",expected:"(number & Rule1)",value:e.seq0}),typeof e.time0=="number"&&(Number.isInteger(e.time0)&&e.time0>=-9007199254740991&&e.time0<=
9007199254740991||a(r,{path:t+".time0",expected:"number & Rule2",value:e.time0}))||a(r,{path:t+".time0",expected:"(number & Rule2)",value:e.time0}),(typeof e.data=="object"&&e.data!==null||a(r,{path:t+
".data",expected:"__type",value:e.data}))&&o(e.data,t+".data",r)||a(r,{path:t+".data",expected:"__type",value:e.data}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq0","time\
0","data"].some(f=>s===f))return!0;let y=e[s];return y===void 0?!0:a(r,{path:t+g(s),expected:"undefined",value:y,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remo\
ve the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),o=(e,t,r=!0)=>[typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991||a(r,{path:t+".turn",expected:"number & Rule3",value:e.turn}))||a(
r,{path:t+".turn",expected:"(number & Rule3)",value:e.turn}),typeof e.step=="number"&&(Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991||a(r,{path:t+".step",expected:"number & Rule3",value:e.
step}))||a(r,{path:t+".step",expected:"(number & Rule3)",value:e.step}),typeof e.index=="number"&&(Number.isInteger(e.index)&&e.index>=0&&e.index<=9007199254740991||a(r,{path:t+".index",expected:"numb\
er & Rule1",value:e.index}))||a(r,{path:t+".index",expected:"(number & Rule1)",value:e.index}),(Array.isArray(e.dt)||a(r,{path:t+".dt",expected:"Array<number & Rule2>",value:e.dt}))&&e.dt.map((s,y)=>typeof s==
"number"&&(Number.isInteger(s)&&s>=-9007199254740991&&s<=9007199254740991||a(r,{path:t+".dt["+y+"]",expected:"number & Rule2",value:s}))||a(r,{path:t+".dt["+y+"]",expected:"(number & Rule2)",value:s})).
every(s=>s)||a(r,{path:t+".dt",expected:"Array<number & Rule2>",value:e.dt}),(Array.isArray(e.texts)||a(r,{path:t+".texts",expected:"(Array<string> & Rule4)",value:e.texts}))&&(e.texts.length>=1||a(r,
{path:t+".texts",expected:"Array<> & Rule4",value:e.texts}))&&e.texts.map((s,y)=>typeof s=="string"||a(r,{path:t+".texts["+y+"]",expected:"string",value:s})).every(s=>s)||a(r,{path:t+".texts",expected:"\
(Array<string> & Rule4)",value:e.texts}),Object.keys(e).length===5||r===!1||Object.keys(e).map(s=>{if(["turn","step","index","dt","texts"].some(f=>s===f))return!0;let y=e[s];return y===void 0?!0:a(r,{
path:t+g(s),expected:"undefined",value:y,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),l=(e,t=!0)=>typeof e=="object"&&e!==null&&d(e,!0),n,a;return x(e=>{if(l(e)===!1){n=[],a=v(n),((r,s,y=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part0",value:r}))&&c(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part0",value:r}))(e,"$input",!0);let t=n.length===0;return t?{success:t,data:e}:{success:t,errors:n,data:e}}return{success:!0,data:e}})})(),
(()=>{let d=(e,t=!0)=>e.type==="tool-call-chunks"&&typeof e.seq0=="number"&&Number.isInteger(e.seq0)&&e.seq0>=0&&e.seq0<=9007199254740991&&typeof e.time0=="number"&&Number.isInteger(e.time0)&&e.time0>=
-9007199254740991&&e.time0<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&u(e.data,t)&&Object.keys(e).length===4,u=(e,t=!0)=>typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&e.
turn<=9007199254740991&&typeof e.step=="number"&&Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991&&typeof e.index=="number"&&Number.isInteger(e.index)&&e.index>=0&&e.index<=9007199254740991&&
typeof e.id=="string"&&(e.name===void 0||typeof e.name=="string")&&Array.isArray(e.dt)&&e.dt.every((r,s)=>typeof r=="number"&&Number.isInteger(r)&&r>=-9007199254740991&&r<=9007199254740991)&&Array.isArray(
e.args)&&e.args.length>=1&&e.args.every((r,s)=>typeof r=="string")&&O(e,E),c=(e,t,r=!0)=>[e.type==="tool-call-chunks"||a(r,{path:t+".type",expected:'"tool-call-chunks"',value:e.type}),typeof e.seq0=="\
number"&&(Number.isInteger(e.seq0)&&e.seq0>=0&&e.seq0<=9007199254740991||a(r,{path:t+".seq0",expected:"number & Rule1",value:e.seq0}))||a(r,{path:t+".seq0",expected:"(number & Rule1)",value:e.seq0}),typeof e.
time0=="number"&&(Number.isInteger(e.time0)&&e.time0>=-9007199254740991&&e.time0<=9007199254740991||a(r,{path:t+".time0",expected:"number & Rule2",value:e.time0}))||a(r,{path:t+".time0",expected:"(num\
ber & Rule2)",value:e.time0}),(typeof e.data=="object"&&e.data!==null||a(r,{path:t+".data",expected:"__type",value:e.data}))&&o(e.data,t+".data",r)||a(r,{path:t+".data",expected:"__type",value:e.data}),
Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq0","time0","data"].some(f=>s===f))return!0;let y=e[s];return y===void 0?!0:a(r,{path:t+g(s),expected:"undefined",value:y,description:[
`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),o=(e,t,r=!0)=>[typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991||a(r,{path:t+".turn",expected:"number & Rule3",value:e.turn}))||a(
r,{path:t+".turn",expected:"(number & Rule3)",value:e.turn}),typeof e.step=="number"&&(Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991||a(r,{path:t+".step",expected:"number & Rule3",value:e.
step}))||a(r,{path:t+".step",expected:"(number & Rule3)",value:e.step}),typeof e.index=="number"&&(Number.isInteger(e.index)&&e.index>=0&&e.index<=9007199254740991||a(r,{path:t+".index",expected:"numb\
er & Rule1",value:e.index}))||a(r,{path:t+".index",expected:"(number & Rule1)",value:e.index}),typeof e.id=="string"||a(r,{path:t+".id",expected:"string",value:e.id}),e.name===void 0||typeof e.name=="\
string"||a(r,{path:t+".name",expected:"(string | undefined)",value:e.name}),(Array.isArray(e.dt)||a(r,{path:t+".dt",expected:"Array<number & Rule2>",value:e.dt}))&&e.dt.map((s,y)=>typeof s=="number"&&
(Number.isInteger(s)&&s>=-9007199254740991&&s<=9007199254740991||a(r,{path:t+".dt["+y+"]",expected:"number & Rule2",value:s}))||a(r,{path:t+".dt["+y+"]",expected:"(number & Rule2)",value:s})).every(s=>s)||
a(r,{path:t+".dt",expected:"Array<number & Rule2>",value:e.dt}),(Array.isArray(e.args)||a(r,{path:t+".args",expected:"(Array<string> & Rule4)",value:e.args}))&&(e.args.length>=1||a(r,{path:t+".args",expected:"\
Array<> & Rule4",value:e.args}))&&e.args.map((s,y)=>typeof s=="string"||a(r,{path:t+".args["+y+"]",expected:"string",value:s})).every(s=>s)||a(r,{path:t+".args",expected:"(Array<string> & Rule4)",value:e.
args}),Object.keys(e).length===6||r===!1||Object.keys(e).map(s=>{if(["turn","step","index","id","name","dt","args"].some(f=>s===f))return!0;let y=e[s];return y===void 0?!0:a(r,{path:t+g(s),expected:"u\
ndefined",value:y,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),l=(e,t=!0)=>typeof e=="object"&&e!==null&&d(e,!0),n,a;return x(e=>{if(l(e)===!1){n=[],a=v(n),((r,s,y=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part1",value:r}))&&c(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part1",value:r}))(e,"$input",!0);let t=n.length===0;return t?{success:t,data:e}:{success:t,errors:n,data:e}}return{success:!0,data:e}})})()]}},
U={Rule0:"Union0",Rule1:"an integer (at least 0, at most 9007199254740991)",Rule2:"an integer (at least -9007199254740991, at most 9007199254740991)",Rule3:"an integer (at least 1, at most 90071992547\
40991)",Rule4:"an array (not empty)"};
