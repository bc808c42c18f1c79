// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var d=Object.defineProperty;var m=Object.getOwnPropertyDescriptor;var _=Object.getOwnPropertyNames;var v=Object.prototype.hasOwnProperty;var S=(e,o)=>{for(var s in o)d(e,s,{get:o[s],enumerable:!0})},x=(e,o,s,r)=>{if(o&&typeof o=="object"||typeof o=="function")for(let n of _(o))!v.call(e,n)&&n!==s&&d(e,n,{get:()=>o[n],enumerable:!(r=m(o,
n))||r.enumerable});return e};var w=e=>x(d({},"__esModule",{value:!0}),e);var C={};S(C,{unions:()=>J,validate:()=>A,wordings:()=>z});module.exports=w(C);var y=e=>b(e)?`.${e}`:`[${JSON.stringify(e)}]`,b=e=>$(e)===!1&&/^[a-zA-Z_$][a-zA-Z_$0-9]*$/g.test(e),$=e=>R.has(e),R=new Set(["break","case","catch","class","const","continue","debugger","default","de\
lete","do","else","enum","export","extends","false","finally","for","function","if","import","in","instanceof","new","null","return","super","switch","this","throw","true","try","typeof","var","void",
"while","with"]);var g=e=>{let o=s=>{if(e.length===0)return!0;let r=e[e.length-1].path;return s.length>r.length||r.substring(0,s.length)!==s};return(s,r)=>(s&&o(r.path)&&(r.value===void 0&&(r.description??=["The value\
 at this path is `undefined`.","",`Please fill the \`${r.expected}\` typed value next time.`].join(`
`)),e.push(r)),!1)};var p=e=>Object.assign(e,{"~standard":{version:1,vendor:"typia",validate:o=>{let s=e(o);return s.success?{value:s.data}:{issues:s.errors.map(r=>({message:`expected ${r.expected}, got ${r.value}`,path:N(
r.path)}))}}}}),a;(function(e){e[e.Start=0]="Start",e[e.Property=1]="Property",e[e.StringKey=2]="StringKey",e[e.NumberKey=3]="NumberKey"})(a||(a={}));var N=e=>{if(!e.startsWith("$input"))throw new Error(
`Invalid path: ${JSON.stringify(e)}`);let o=[],s="",r=a.Start,n=5;for(;n<e.length-1;){n++;let t=e[n];if(r===a.Property?t==="."||t==="["?(o.push({key:s}),r=a.Start):n===e.length-1?(s+=t,o.push({key:s}),
n++,r=a.Start):s+=t:r===a.StringKey?t==='"'?(o.push({key:JSON.parse(s+t)}),n+=2,r=a.Start):t==="\\"?(s+=e[n],n++,s+=e[n]):s+=t:r===a.NumberKey&&(t==="]"?(o.push({key:Number.parseInt(s)}),n++,r=a.Start):
s+=t),r===a.Start&&n<e.length-1){let i=e[n];if(s="",i==="[")e[n+1]==='"'?(r=a.StringKey,n++,s='"'):r=a.NumberKey;else if(i===".")r=a.Property;else throw new Error("Unreachable: pointer points invalid \
character")}}if(r!==a.Start)throw new Error(`Failed to parse path: ${JSON.stringify(e)}`);return o};var f=/^[0-9]{1,15}$/u,O=(e,o)=>{for(let s in e)if(!o.has(s))return!1;return!0},k=new Set(["from","to"]),A=(()=>{let e=(t,i=!0)=>typeof t.from=="string"&&f.test(t.from)&&(t.to===void 0||typeof t.to=="\
string"&&f.test(t.to))&&O(t,k),o=(t,i,c=!0)=>[typeof t.from=="string"&&(f.test(t.from)||n(c,{path:i+".from",expected:"string & Rule0",value:t.from}))||n(c,{path:i+".from",expected:"(string & Rule0)",value:t.
from}),t.to===void 0||typeof t.to=="string"&&(f.test(t.to)||n(c,{path:i+".to",expected:"string & Rule0",value:t.to}))||n(c,{path:i+".to",expected:"((string & Rule0) | undefined)",value:t.to}),Object.keys(
t).length===1||c===!1||Object.keys(t).map(l=>{if(["from","to"].some(h=>l===h))return!0;let u=t[l];return u===void 0?!0:n(c,{path:i+y(l),expected:"undefined",value:u,description:[`The property \`${l}\` \
is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(l=>l)].every(l=>l),s=(t,i=!0)=>typeof t=="object"&&t!==null&&e(t,!0),r,n;return p(t=>{if(s(t)===!1){r=[],n=g(r),((c,l,u=!0)=>(typeof c=="object"&&c!==null||n(!0,{path:l+"",expected:"WebCo\
ntentQuery",value:c}))&&o(c,l+"",!0)||n(!0,{path:l+"",expected:"WebContentQuery",value:c}))(t,"$input",!0);let i=r.length===0;return i?{success:i,data:t}:{success:i,errors:r,data:t}}return{success:!0,
data:t}})})(),J={},z={Rule0:"a string (matching ^[0-9]{1,15}$)"};
